# What libphonenumber calls.
add_static(absl absl base/internal/raw_logging.cc base/internal/throw_delegate.cc container/internal/raw_hash_set.cc
    hash/internal/city.cc hash/internal/hash.cc hash/internal/low_level_hash.cc numeric/int128.cc strings/ascii.cc
    strings/charconv.cc strings/escaping.cc strings/internal/charconv_bigint.cc strings/internal/charconv_parse.cc
    strings/internal/escaping.cc strings/internal/memutil.cc strings/internal/utf8.cc strings/match.cc
    strings/numbers.cc strings/str_cat.cc strings/str_replace.cc strings/str_split.cc strings/string_view.cc
    strings/substitute.cc)
target_include_directories(absl BEFORE PRIVATE ${SOURCE})
install_headers(absl)
describe_for_pkg_config(absl -labsl)
