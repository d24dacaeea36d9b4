"""Every screen, staged on real play for `triptych screenshot` and the benchmarks."""
