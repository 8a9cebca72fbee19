"""Excel's number formats. A workbook stores a value and a code, and not what they show."""
