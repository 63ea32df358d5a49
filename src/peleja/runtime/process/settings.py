"""Every setting. A field `turn_ms` of any struct here is the variable `PELEJA_TURN_MS`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

PREFIX = "PELEJA_"
SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Positive = Annotated[int, Meta(gt=0)]
Port = Annotated[int, Meta(ge=0, le=65535)]
T = TypeVar("T", bound=Struct)


class BadSetting(ValueError):
    pass


class Timings(Struct, frozen=True):
    # A player's time.
    turn_ms: Positive = 45 * SECOND
    mote_ms: Positive = 30 * SECOND
    quick_wait_ms: Positive = 60 * SECOND
    grace_ms: Positive = 20 * SECOND
    return_ms: Positive = 15 * SECOND
    queue_grace_ms: Positive = 3 * SECOND
    host_hidden_ms: Positive = 60 * SECOND
    catch_up_ms: Positive = 30 * SECOND
    reaction_gap_ms: Positive = 3 * SECOND
    festival_away_ms: Positive = MINUTE
    slow_table_ms: Positive = 10 * MINUTE
    # Pauses that are there for watching; `pace` multiplies each.
    pace: Annotated[float, Meta(ge=0, le=10)] = 1.0
    opening_ms: Positive = 1200
    miss_ms: Positive = 2800
    trinca_ms: Positive = 2400
    bot_beat_ms: Positive = 1200
    summary_ms: Positive = 12 * SECOND
    festival_pause_ms: Positive = 20 * SECOND
    # How long things are kept.
    sleep_ms: Positive = 30 * MINUTE
    score_ms: Positive = 15 * MINUTE
    room_ms: Positive = DAY
    festival_ms: Positive = 14 * DAY
    empty_room_ms: Positive = 2 * HOUR
    replay_ms: Positive = 30 * DAY
    backup_ms: Annotated[int, Meta(ge=SECOND)] = HOUR
    cordel_ms: Positive = 400 * DAY
    device_link_ms: Positive = 10 * MINUTE
    # Between the services.
    retry_ms: Positive = 1500
    resend_ms: Positive = 700
    sweep_ms: Positive = SECOND
    stats_ms: Positive = MINUTE
    progress_ms: Positive = 3 * SECOND
    bot_silence_ms: Positive = 10 * SECOND
    lease_renew_ms: Positive = 500
    lease_gap_ms: Positive = 2 * SECOND
    lease_lapse_ms: Positive = 8 * SECOND
    quiet_ms: Positive = 2500
    idle_after_ms: Positive = MINUTE
    idle_probe_ms: Annotated[int, Meta(gt=0, le=10 * SECOND)] = 5 * SECOND
    # Sockets.
    hello_ms: Positive = 10 * SECOND
    beat_ms: Positive = 5 * SECOND
    silence_ms: Positive = 30 * SECOND
    handover_ms: Annotated[int, Meta(ge=0)] = 10 * SECOND


class Limits(Struct, frozen=True):
    rate_limits: bool = True
    # Rates, and counts for each player or address; `rate_limits` turns them all off.
    commands_per_second: Positive = 30
    address_commands_per_second: Positive = 200
    address_cpu_share: Annotated[float, Meta(gt=0, le=1)] = 0.2
    requests_per_second: Positive = 60
    costly_requests_per_minute: Positive = 300
    max_wrong_codes: Positive = 60
    wrong_codes_window_ms: Positive = 5 * MINUTE
    player_rooms_per_hour: Positive = 60
    address_rooms_per_hour: Positive = 600
    max_player_sockets: Positive = 16
    max_address_sockets: Positive = 300
    max_address_connections: Positive = 600
    address_import_bytes: Positive = 16 * 2**20
    address_play_bytes: Positive = 64 * 2**20
    roomless_ms: Positive = MINUTE
    # Sizes and capacity.
    max_frame_bytes: Positive = 4096
    max_backlog_bytes: Positive = 64 * 2**10
    max_header_bytes: Positive = 32 * 2**10
    max_body_bytes: Positive = 256 * 2**10
    request_ms: Positive = 20 * SECOND
    proxy_idle_ms: Positive = 620 * SECOND
    always_admitted: Positive = 200
    max_sockets: Positive = 10_000
    max_connections: Positive = 4000
    max_spectators: Positive = 20
    max_record_bytes: Positive | None = None
    max_address_records: Positive = 100_000
    max_memory_share: Annotated[float, Meta(gt=0, le=1)] = 0.8

    @property
    def socket_ceiling(self) -> int:
        """The sockets beyond `max_sockets` are for people who come back to their rooms."""
        return self.max_sockets + max(self.max_sockets // 4, self.max_player_sockets)


class Settings(Struct, frozen=True):
    redis_url: str = ""
    redis_cluster: bool = False
    redis_sentinels: str = ""
    redis_sentinel_name: str = "mymaster"
    redis_sentinel_password: str = ""
    redis_fsync: Literal["always", "everysec", "no"] = "always"
    nats_url: str = ""
    service_key: str = ""
    backup_days: Annotated[int, Meta(ge=0, le=3650)] = 30
    tls_ca_file: str = ""
    host: str = "127.0.0.1"
    port: Port = 8000
    grpc_port: Port = 50051
    ops_host: str = ""
    ops_port: Port = 9100
    lobby_target: str = ""
    table_target: str = ""
    bots_target: str = ""
    public_url: str = ""
    contact: str = ""
    trusted_proxies: str = ""
    client_dir: str = ""
    log_level: Annotated[str, Meta(pattern="(?i)^(debug|info|warning|error)$")] = "info"
    timings: Timings = field(default_factory=Timings)
    limits: Limits = field(default_factory=Limits)

    def required(self, name: str) -> str:
        value: str = getattr(self, name)
        if not value:
            raise BadSetting(f"{PREFIX}{name.upper()} must be set")
        return value


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    return _read(Settings, environ)


def _read(struct: type[T], environ: Mapping[str, str]) -> T:
    values: dict[str, Any] = {}
    for info in msgspec.structs.fields(struct):
        variable = PREFIX + info.name.upper()
        text = environ.get(variable, "").strip() or _from_file(f"{variable}_FILE", environ)
        if info.type in (Timings, Limits):
            values[info.name] = _read(info.type, environ)
        elif text:
            if info.type is bool:
                text = {"on": "true", "yes": "true", "off": "false", "no": "false"}.get(text.lower(), text)
            try:
                values[info.name] = msgspec.convert(text, info.type, strict=False)
            except msgspec.ValidationError as error:
                raise BadSetting(f"{variable}={text}: {error}") from None
    return struct(**values)


def _from_file(variable: str, environ: Mapping[str, str]) -> str:
    """The usual way to hand a container a secret."""
    if not (path := environ.get(variable)):
        return ""
    try:
        return Path(path).read_text().strip()
    except (OSError, UnicodeError) as error:
        raise BadSetting(f"{variable}={path}: {error}") from None
