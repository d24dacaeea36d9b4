"""What every game shares: the generator, ticks, options, the run record, text and errors."""
