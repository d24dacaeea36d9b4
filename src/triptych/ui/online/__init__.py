"""The screens of online play. All that waits on the network is in another process."""
