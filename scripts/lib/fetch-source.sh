#!/usr/bin/env bash
# CMake runs this. It prints the folder of a dependency in cmake/sources.txt, which it downloads if need be.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_source "$1"
source_folder "$1"
