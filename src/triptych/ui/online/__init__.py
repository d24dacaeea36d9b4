"""The screens of online play. All that waits on the network is in the agent's process."""
