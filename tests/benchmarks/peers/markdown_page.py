"""A page like a lesson's, prose and a small table, in Textual's Markdown widget. Keys turn it."""

from textual.app import App
from textual.widgets import Markdown


def page(number):
    rows = "\n".join(
        f"| {at} | {20 + at + number} | {60 + at * number} | {at - 3} |" for at in range(3)
    )
    return f"""## Round {number}

We guessed **{70 + number}** for everyone's salary. Each *residual* says how far the truth is from
that guess.

A tree mends the guess by asking a question, such as `age < {number}`. That splits the rows in two,
and each side gets one correction.

| row | age | salary | residual |
|---|---|---|---|
{rows}

End of page {number}.
"""


class Pages(App):
    number = 0

    def compose(self):
        yield Markdown(page(0))

    async def on_key(self):
        self.number += 1
        await self.query_one(Markdown).update(page(self.number))


if __name__ == "__main__":
    Pages().run()
