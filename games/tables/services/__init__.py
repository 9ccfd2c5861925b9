"""The only writers of tables. Each call is one transaction, and raises `Refused` with a reason."""
