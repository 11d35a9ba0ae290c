Checks: >
  bugprone-*, clang-analyzer-*, performance-*, portability-*,
  -bugprone-branch-clone,
  -bugprone-easily-swappable-parameters,
  -bugprone-macro-parentheses,
  -bugprone-reserved-identifier,
  -bugprone-suspicious-include,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling,
  -performance-enum-size,
  -portability-avoid-pragma-once
WarningsAsErrors: "*"
HeaderFilterRegex: worker/
