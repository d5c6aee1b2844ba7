"""The board, which the rules and the bot share."""

ROWS = 6

Board = list[list[int]]
"""Each column's discs from the bottom up. A disc is the seat that dropped it."""


def open_columns(board: Board) -> list[int]:
    return [column for column, discs in enumerate(board) if len(discs) < ROWS]


def winning_line(board: Board, column: int) -> list[tuple[int, int]]:
    """The column and row of each disc in a line of four or more through this column's top."""
    row, seat = len(board[column]) - 1, board[column][-1]
    for across, up in (1, 0), (0, 1), (1, 1), (1, -1):
        line = [(column, row)]
        for way in 1, -1:
            x, y = column + way * across, row + way * up
            while 0 <= x < len(board) and 0 <= y < len(board[x]) and board[x][y] == seat:
                line.append((x, y))
                x, y = x + way * across, y + way * up
        if len(line) >= 4:
            return line
    return []
