"""The subcommands of `rozjemca`: each module here gives one `command`, under its own name."""
