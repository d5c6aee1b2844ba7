"""The terminal client. Outside text reaches a widget only as `Text`, never as markup."""
