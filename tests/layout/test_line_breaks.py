import pypdfium2 as pdfium


def test_words_that_just_fill_a_line_before_a_bold_one_stay_on_it(write, run):
    paragraphs = "".join(
        f'<p style="width: {width}px">When it goes wrong the GM names <b>Legs</b></p>'
        for width in range(150, 260)
    )
    write("p/page.html", f"<style>p {{ margin: 0; font-size: 15px }}</style>{paragraphs}")
    write("p/pack.yaml", "documents: {page: {template: page.html}}")
    run("build", "p", "--only", "page")
    with pdfium.PdfDocument("output/p/page.pdf") as pdf:
        lines = "\n".join(page.get_textpage().get_text_range() for page in pdf).splitlines()
    firsts = [line.split() for line in lines if line.startswith("When")]
    assert len(firsts) == 110
    # The more room, the more words.
    assert [len(words) for words in firsts] == sorted(map(len, firsts))
    assert {words[-1] for words in firsts} >= {"GM", "names", "Legs"}


def test_words_that_just_fill_a_line_are_not_cut_at_their_first_long_one(write, run):
    words = "<b>She offers</b> 400 shillings and a pilot <b>Legs and all</b> too"
    paragraphs = "".join(f'<p style="width: {width}px">{words}</p>' for width in range(160, 260))
    style = "<style>p { margin: 0; font-size: 12px; hyphens: auto }</style>"
    write("p/page.html", f'<html lang="en">{style}{paragraphs}')
    write("p/pack.yaml", "documents: {page: {template: page.html}}")
    run("build", "p", "--only", "page")
    with pdfium.PdfDocument("output/p/page.pdf") as pdf:
        printed = "\n".join(page.get_textpage().get_text_range() for page in pdf)
    assert printed.count("400 shillings") == 100
