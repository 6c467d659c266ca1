"""CMYK built to PDF/X-1a rules. No validator has certified the result."""

from pikepdf import Array, Dictionary, Name, Pdf

from goblinprint.diagnostics import Report, error
from goblinprint.paper.printers import PdfX
from goblinprint.press.colour.functions import Unsupported
from goblinprint.press.colour.inks import Inks
from goblinprint.press.colour.separation import Separation, Translucent
from goblinprint.press.pdf.files import opened, saved
from goblinprint.press.pdf.pages import UprightPage, as_box, printed_pages

# PDF/X wants dates, and the clock would make each build's bytes differ.
_NO_DATE = "D:20000101000000Z"
_KEPT_ON_PAGES = frozenset(
    f"/{name}"
    for name in (
        *("Type", "Parent", "Contents", "Resources", "Rotate", "UserUnit"),
        *("MediaBox", "CropBox", "BleedBox", "TrimBox"),
    )
)


def to_cmyk(
    pdf: bytes,
    *,
    icc: bytes | None = None,
    ink_limit: int = 240,
    black_text_up_to: float = 12,
    pdfx: PdfX | None = None,
) -> bytes:
    """Convert a PDF to CMYK. Greys, and text up to `black_text_up_to` points, use only black."""
    inks = Inks(icc, ink_limit)
    with opened(pdf) as document:
        _refuse_hidden_layers(document)
        _separate(printed_pages(document), Separation(document, inks, black_text_up_to))
        for key in set(document.Root.keys()) - {"/Type", "/Pages"}:
            del document.Root[key]
        document.Root.OutputIntents = Array([_output_intent(document, inks)])
        _identify(document, pdfx)
        return saved(document, force_version="1.4" if pdfx == "PDF/X-1a:2003" else "1.3")


def _separate(pages: list[UprightPage], separation: Separation) -> None:
    with Report() as report:
        for number, page in enumerate((one.raw for one in pages), 1):
            try:
                separation.page(page)
            except Translucent:
                report.add(
                    f"page {number} has transparency, which PDF/X-1a forbids",
                    hint="replace opacity, see-through colours, masks and blend modes "
                    "with flat colours",
                )
            except Unsupported as what:
                report.add(
                    f"page {number} has {what}, which cannot be converted to CMYK",
                    hint="replace it with flat colours, or with a PNG or JPEG image",
                )
            for key in set(page.obj.keys()) - _KEPT_ON_PAGES:
                del page.obj[key]
            if "/TrimBox" not in page.obj:
                page.obj.TrimBox = Array(as_box(page.cropbox))


def _refuse_hidden_layers(document: Pdf) -> None:
    layers = document.Root.get("/OCProperties", Dictionary()).get("/D", Dictionary())
    if len(layers.get("/OFF", Array())) or layers.get("/BaseState") == Name.OFF:
        raise error(
            "this PDF has hidden layers, which PDF/X-1a would print",
            hint="export it again with its layers merged",
        )


def _output_intent(document: Pdf, inks: Inks) -> Dictionary:
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="CGATS TR 003" if inks.bundled else "Custom",
        Info=inks.description,
        DestOutputProfile=document.make_stream(inks.profile, N=4),
    )
    if inks.bundled:
        intent.RegistryName = "http://www.color.org"
    return intent


def _identify(document: Pdf, pdfx: PdfX | None) -> None:
    info = document.docinfo
    info.Title = str(info.get("/Title", "")) or "Untitled"
    info.CreationDate = info.get("/CreationDate", _NO_DATE)
    info.ModDate = info.get("/ModDate", info.CreationDate)
    info.Trapped = Name("/False")
    if pdfx == "PDF/X-1a:2003":
        info.GTS_PDFXVersion = pdfx
    else:
        # The first edition of the standard names itself in two keys.
        info.GTS_PDFXVersion, info.GTS_PDFXConformance = "PDF/X-1:2001", "PDF/X-1a:2001"
