"""What the host can do. The console, `gamenight admin` and the routes all come to `Host`."""
