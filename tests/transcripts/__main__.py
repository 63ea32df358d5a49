"""`python -m tests.transcripts` writes page.jsonl again, as `make generate` does."""

from tests.transcripts.replay import FILE, transcripts

FILE.write_text(transcripts(), encoding="utf-8")
