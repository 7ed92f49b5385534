"""Draws scores as a bar chart in SVG."""

from xml.sax.saxutils import escape

WIDTH, LABELS, BARS, ROW = 640, 110, 460, 28


def draw(file, title, scores):
    longest = max(score.seconds for score in scores.values())
    height = 48 + ROW * len(scores)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" '
        'font-size="13" fill="#1f2933">',
        f'<rect width="{WIDTH}" height="{height}" rx="6" fill="#fff"/>',
        f'<text x="12" y="24" font-weight="bold">{escape(title)}</text>',
    ]
    for row, (name, score) in enumerate(sorted(scores.items(), key=lambda entry: entry[1].seconds)):
        top, length = 40 + row * ROW, round(BARS * score.seconds / longest)
        colour = "#1d6fb8" if name == "Lakehand" else "#9aa5b1"
        parts += [
            f'<text x="{LABELS - 8}" y="{top + 15}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LABELS}" y="{top}" width="{length}" height="20" fill="{colour}"/>',
            f'<text x="{LABELS + length + 6}" y="{top + 15}">{score.seconds:.1f} s</text>',
        ]
    file.write_text("\n".join([*parts, "</svg>\n"]))
