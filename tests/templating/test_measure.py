"""Measured text is compared with what is printed."""

import re

import pytest
from reading import MM, letters, texts

SAMPLES = [
    "A well-thumbed map of the **lower sewers**, with *somebody's* dinner on it. " * 3,
    "WWW MMM WOMBAT WAMPUM MAW WHAM MEOW WOW MOM " * 3,
    "Широкая электрификация южных губерний даст мощный толчок подъёму хозяйства. " * 2,
    "ill fit jilt till lilt " * 9,
]


def build(write, run, body, theme="{}"):
    write("p/page.html", '{% extends "base.html" %}{% block foot %}{% endblock %}' + body)
    write(
        "p/pack.yaml",
        f"theme: {theme}\nlists: {{samples: {[{'name': one} for one in SAMPLES]}}}\n"
        "documents: {d: {template: page.html}}",
    )
    run("build", "p", "--only", "d", "-o", "out", "--workers", "1")
    return "out/p/d.pdf"


@pytest.mark.parametrize("font", ["text", "hand"])
def test_the_lines_measured_are_the_lines_printed(write, run, font):
    pdf = build(
        write,
        run,
        f"""{{% block content %}}{{% for one in lists.samples %}}
        <p style="width: 55mm; font: 10pt/20pt var(--{font}-font); break-before: page">{{{{ one }}}}
        <br>={{{{ text_lines(one, 55, 10, font="{font}") }}}}</p>
        {{% endfor %}}{{% endblock %}}""",
    )
    for page, words in enumerate(texts(pdf)):
        bottoms = [box[1] for _, box, _ in letters(pdf, page)]
        printed = round((max(bottoms) - min(bottoms)) / 20)
        assert printed > 2
        assert 0 <= int(re.search(r"=(\d+)", words)[1]) - printed <= 1


def test_a_fitted_line_nearly_fills_its_width(write, run):
    pdf = build(
        write,
        run,
        """{% block content %}{% for words in ["WOMBAT MAW", "little fillip", "Жёлтый щит"] %}
        <h1 style="font-size: {{ heading_size(words, 70, 200) }}pt; break-before: page">
        {{ words }}</h1>{% endfor %}{% endblock %}""",
    )
    for page in range(3):
        boxes = [box for _, box, _ in letters(pdf, page)]
        assert 63 < (boxes[-1][2] - boxes[0][0]) / MM <= 70


def test_a_box_takes_more_lines_of_larger_type_than_one_line_does(write, run):
    pdf = build(
        write,
        run,
        """{% block content %}{% set words = lists.samples[0] %}
        {% set size = fit_size(words, 60, 30, height=40) %}
        {{ fit_size(words, 60, 30) }} {{ fit_size("Hi", 60, 30) }}
        {{ text_height(words, 60, size) }} {{ text_height(words, 60, size + 0.1) }}
        {% endblock %}""",
    )
    least, most, fitted, larger = map(float, texts(pdf)[0].split())
    assert (least, most) == (7, 30)
    assert fitted <= 40 < larger
