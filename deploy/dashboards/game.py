"""The game's dashboard: who plays, and how their matches go."""

from grafana_foundation_sdk.builders.dashboard import Dashboard

from deploy.dashboards.panels import Panel, board, figure, graph, in_range, per_minute, quantile

PEOPLE = "sum(peleja_people_online)"
# Every replica reports the count in Redis, so a sum would multiply it.
TABLES = 'max(peleja_stored_machines{machine="match"})'
ROOMS = 'max(peleja_stored_machines{machine="room"})'


def people(who: str, span: str) -> str:
    return f'max(peleja_stats_people{{who="{who}",span="{span}"}})'


def today(gauge: str, by: str) -> str:
    return f'max by ({by}) ({gauge}{{span="today"}})'


def game() -> Dashboard:
    wins, seats = in_range("peleja_wins_total", "player"), in_range("peleja_seats_played_total", "player")
    waited, waits = in_range("peleja_quick_wait_seconds_sum"), in_range("peleja_quick_wait_seconds_count")
    rows: dict[str, list[Panel]] = {
        "Now, and over the time shown": [
            figure("People online", "Pages open in a room, as players or spectators.", PEOPLE),
            figure("Tables", "Matches running, asleep or on their score, and unfinished Desafios.", TABLES),
            figure(
                "Mean wait in Jogar agora",
                "From a table's first arrival to its start.",
                f"{waited} / ({waits} > 0)",
                "s",
            ),
            figure(
                "Matches finished",
                "Played to the end.",
                in_range('peleja_matches_ended_total{outcome="finished"}'),
            ),
            figure(
                "Matches abandoned",
                "Everyone left, or nobody came back.",
                in_range('peleja_matches_ended_total{outcome="abandoned"}'),
            ),
            figure("Stand-ins", "Times that a bot took a person's seat.", in_range("peleja_stand_ins_total")),
        ],
        "Who plays and comes back, as in `peleja admin stats`": [
            figure(
                "Players today", "They sat down to a match or began a Desafio.", people("players", "today")
            ),
            figure("Players in 7 days", "Each counts once.", people("players", "week")),
            figure("Players in 30 days", "Each counts once.", people("players", "month")),
            figure("Returning in 7 days", "They had played on an earlier day.", people("returning", "week")),
            figure(
                "Newcomers in 7 days", "They sat down with no finished match.", people("newcomers", "week")
            ),
            figure(
                "Newcomers who finished",
                "Their first match, in those 7 days.",
                people("newcomers_finished", "week"),
            ),
        ],
        "Day by day, from midnight in Brasília": [
            graph(
                "Players so far",
                "A day's total is its peak.",
                {"{{who}}": today("peleja_stats_people", "who")},
            ),
            graph(
                "Matches so far", "Finished, by kind.", {"{{kind}}": today("peleja_stats_matches", "kind")}
            ),
            graph(
                "Players so far, by kind",
                "People who finished one.",
                {"{{kind}}": today("peleja_stats_players", "kind")},
            ),
        ],
        "People": [
            graph(
                "People and tables",
                "Over all replicas.",
                {"people": PEOPLE, "tables": TABLES, "TVs": "sum(peleja_screens)"},
            ),
            graph(
                "Wait in Jogar agora",
                "From a table's first arrival to its start. Bots fill it after a minute.",
                {
                    "median": quantile(0.5, "peleja_quick_wait_seconds"),
                    "p95": quantile(0.95, "peleja_quick_wait_seconds"),
                },
                "s",
            ),
            graph(
                "Rooms made a minute",
                "By kind. A room that becomes a festival counts as both.",
                {"{{kind}}": per_minute("peleja_rooms_created_total", "kind")},
            ),
            graph("Rooms kept", "A room lasts a day after its last visit.", {"rooms": ROOMS}),
        ],
        "Matches": [
            graph(
                "Matches a minute",
                "Started, and ended by outcome. `closed` is an operator's doing, or a festival's.",
                {
                    "started": per_minute("peleja_matches_started_total"),
                    "{{outcome}}": per_minute("peleja_matches_ended_total", "outcome"),
                },
            ),
            graph(
                "Moves a minute",
                "Cards revealed.",
                {"{{by}}": per_minute("peleja_moves_total", "by")},
            ),
            graph(
                "Stand-ins and lost turns a minute",
                "`dropped` lost their connection; `idle` let the clock run out twice.",
                {
                    "{{why}}": per_minute("peleja_stand_ins_total", "why"),
                    "turns lost to the clock": per_minute("peleja_turn_timeouts_total"),
                },
            ),
        ],
        "Desafio": [
            graph(
                "Desafios begun a minute",
                "Today's, past days' and free ones.",
                {"{{kind}}": per_minute("peleja_desafios_started_total", "kind")},
            ),
            graph(
                "Desafios ended a minute",
                "`failed` is the 40th failure. `unfinished` tries are closed at 01:00 in Brasília.",
                {"{{outcome}}": per_minute("peleja_desafios_ended_total", "outcome")},
            ),
            graph(
                "Results counted a minute",
                "Each finished try of a day, once.",
                {"results": per_minute("peleja_desafio_results_total")},
            ),
        ],
        "Festivals": [
            graph(
                "Festivals a minute",
                "Those whose first etapa began, and those whose last one ended.",
                {"{{event}}": per_minute("peleja_festivals_total", "event")},
            ),
            graph(
                "Festival tables a minute",
                "Results counted. A `closed` table had no winner.",
                {"{{outcome}}": per_minute("peleja_festival_tables_total", "outcome")},
            ),
            graph(
                "Etapas cut short a minute",
                "Their last tables were too slow, were abandoned, or were ended by the organiser.",
                {"{{why}}": per_minute("peleja_etapas_cut_short_total", "why")},
            ),
        ],
        "Who wins, over the time shown": [
            figure("Wins", "By people, and by each level of bot.", wins, legend="{{player}}"),
            figure(
                "Share of seats that won",
                "Chance would give 25% at a table of four.",
                f"{wins} / ({seats} > 0)",
                "percentunit",
                legend="{{player}}",
            ),
        ],
    }
    return board("peleja-game", "Peleja: game", rows)
