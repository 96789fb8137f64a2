packages:
  - packages/*
  - apps/*

# Its binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
