packages:
  - packages/*
  - bench
# Packages name each other with "*", not "workspace:*": an install from a git URL builds under npm.
linkWorkspacePackages: true
# The test runners are optional peers of the package, and no part of its own install.
autoInstallPeers: false
allowBuilds:
  esbuild: false
