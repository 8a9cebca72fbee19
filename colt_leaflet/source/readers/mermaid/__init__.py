"""Finds the flow charts in a text. Their reader is imported only for a text that may have one."""

from collections.abc import Mapping

from colt_leaflet.source.readers.mermaid.flowchart import Flowchart

NOT_DRAWN = (
    "of Mermaid's diagrams only a flow chart is drawn, so this one's source prints",
    "start a flow chart with `flowchart TD`, and save any other as a picture",
)


def charts_in(text: str) -> Mapping[int, Flowchart]:
    """By the offset of the line that opens each one's fence."""
    if "mermaid" not in text.lower():
        return {}
    from colt_leaflet.source.readers.mermaid.parse import fenced_charts

    return fenced_charts(str(text))


def without_chart_syntax(text: str) -> str:
    """With spaces for all of a chart but its labels, since its brackets are no references."""
    for chart in charts_in(text).values():
        start, end = chart.whole
        kept = [" "] * (end - start)
        for first, last in chart.labels:
            kept[first - start : last - start] = text[first:last]
        text = text[:start] + "".join(kept) + text[end:]
    return text
