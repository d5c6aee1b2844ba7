"""The hall's figures for Prometheus. None names a player or a table."""

from collections import Counter
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from gamenight.hall.core import Core
from gamenight.hall.facade import Hall

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class _Figures(Collector):
    def __init__(self, core: Core, hall: Hall) -> None:
        self._core, self._hall = core, hall

    def collect(self) -> Iterator[Metric]:
        core, hall = self._core, self._hall
        online = sum(map(core.presence.is_online, core.presence.remembered()))
        yield GaugeMetricFamily("gamenight_players_online", "Players online.", online)
        open_now = Counter(
            (t.record.game, t.record.status) for t in core.tables.unfinished.values()
        )
        tables = GaugeMetricFamily("gamenight_tables", "Open tables.", labels=["game", "status"])
        for game in core.games:
            for status in ("waiting", "playing"):
                tables.add_metric([game, status], open_now[game, status])
        yield tables
        for name, label, counts in (
            ("calls", "method", hall.calls),
            ("refusals", "code", hall.refusals),
        ):
            counter = CounterMetricFamily(f"gamenight_{name}", f"By {label}.", labels=[label])
            for key, count in sorted(counts.items()):
                counter.add_metric([key], count)
            yield counter
        for name, meaning, count in (
            ("commits", "Trips to the disk.", core.commits.done),
            ("commit_failures", "Commits that the disk refused.", core.commits.failed),
            ("mails", "Reminders sent.", core.reminders.sent),
            ("mail_failures", "Tries at sending that failed.", core.reminders.failures),
        ):
            yield CounterMetricFamily(f"gamenight_{name}", meaning, count)


def exposition(core: Core, hall: Hall) -> bytes:
    registry = CollectorRegistry()
    registry.register(_Figures(core, hall))
    ProcessCollector(registry=registry)
    return generate_latest(registry)
