"""Stories handed in for feedback. A job or a model call belongs to one of them, or to a table."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    op.create_table(
        "submissions",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("cards", sa.JSON(), nullable=False),
        sa.Column("reading", sa.JSON(), nullable=True),
        sa.Column("read_by", sa.String(), nullable=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_submissions")),
    )
    op.create_index(op.f("ix_submissions_expires_at"), "submissions", ["expires_at"], unique=False)
    for name in ("jobs", "model_calls"):
        with op.batch_alter_table(name) as table:  # SQLite can alter a column only by copying its table
            table.alter_column("code", existing_type=sa.String(), nullable=True)
            table.add_column(sa.Column("submission", sa.String(), nullable=True))
            table.create_foreign_key(
                op.f(f"fk_{name}_submission"), "submissions", ["submission"], ["key"], ondelete="CASCADE"
            )
        op.create_index(op.f(f"ix_{name}_submission"), name, ["submission"], unique=False)
