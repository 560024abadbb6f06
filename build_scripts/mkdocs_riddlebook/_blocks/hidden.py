"""The `solution` and `hint` blocks, and the explanations under quizzes and questions."""

from html import escape

from mkdocs_riddlebook._mistakes import Odds, Slip
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._rendering import search


def render(block: Block) -> list[str]:
    block.header()
    if not any(line.bare for line in block.body):
        message = (
            f"the {block.name} hides nothing, and its title shows; put its text on the next line"
        )
        block.page.suspect(Slip(message, Odds.POSSIBLE), block.line)
    start = f"{search.start()}<details {block.attributes(f'rb-hidden rb-{block.name}')}><summary>"
    if block.argument:
        output = block.around(start, block.argument, "</summary>", block.line)
    else:
        output = block.html(f"{start}{escape(block.text(f'page.{block.name}'))}</summary>")
    return output + block.hidden_markdown(block.body) + block.html(f"</details>{search.END}")


def check_button(block: Block) -> str:
    return f'<button class="rb-button">{escape(block.text("page.check"))}</button>'


def explanation(block: Block, content: list[str]) -> list[str]:
    """Ends a quiz's or a question's form, then its answer, then the block itself."""
    summary = f"<summary>{escape(block.text('page.show_answer'))}</summary>"
    return [
        *block.html(
            f'<p class="rb-verdict" role="status"></p></form>'
            f'{search.start()}<details class="rb-hidden rb-answer">{summary}'
        ),
        *content,
        *block.html(f"</details>{search.END}</div>"),
    ]
