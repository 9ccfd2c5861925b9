"""Each module turns an `Outlook` into the regions of one part of the table page."""
