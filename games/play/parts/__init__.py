"""Each module turns an `TablePage` into the regions of one part of the table page."""
