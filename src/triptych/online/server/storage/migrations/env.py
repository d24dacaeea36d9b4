"""Runs the migrations for Alembic, on a connection that `database.py` has in a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
