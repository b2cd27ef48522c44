packages:
  - packages/*
  - bench
# Packages name each other with "*", not "workspace:*": an install from a git URL builds under npm.
linkWorkspacePackages: true
allowBuilds:
  esbuild: false
