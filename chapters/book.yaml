title: What Python code costs
machine: linux-x86_64-amd-epyc-25-1-2core-cpython3.11
