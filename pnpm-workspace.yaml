packages:
  - packages/*
  - bench
# Packages name each other with "*", not "workspace:*": an install from a git URL builds under npm.
linkWorkspacePackages: true
# The test runners are optional peers of the package, and no part of its own install.
autoInstallPeers: false
allowBuilds:
  esbuild: false
# The Action's tests run on Node 20, which later releases of these dependencies of @actions/* have dropped.
overrides:
  '@azure/abort-controller': 2.1.2
  '@azure/core-auth': 1.10.1
  '@azure/core-client': 1.10.1
  '@azure/core-http-compat': 2.3.2
  '@azure/core-paging': 1.6.2
  '@azure/core-rest-pipeline': 1.22.2
  '@azure/core-tracing': 1.3.1
  '@azure/core-util': 1.13.1
  '@azure/core-xml': 1.5.0
  '@azure/logger': 1.3.0
  '@azure/storage-blob': 12.31.0
  '@azure/storage-common': 12.3.0
  '@octokit/core': 7.0.7
  '@octokit/graphql': 9.0.4
  '@octokit/request': 10.0.14
  '@typespec/ts-http-runtime': 0.3.3
