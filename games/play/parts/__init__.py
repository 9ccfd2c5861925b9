"""Each module turns a `TablePage` into the regions of one part of the table page."""
