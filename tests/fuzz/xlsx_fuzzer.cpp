#include "core/io/xlsx/reader.h"
#include "core/text/words.h"
#include "tests/fuzz/workbook_fuzzing.h"

#include <zip.h>

namespace onefold::fuzz {
namespace {

/// Mutated ZIP files would only fail their checksums, so the input is the parts: a line of name, then one of XML.
std::string packed(std::string_view text)
{
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    zip_source_keep(memory);
    const std::vector<std::string_view> lines = split(text, '\n');
    for (std::size_t at = 0; at + 1 < lines.size(); at += 2) {
        zip_source_t* part = zip_source_buffer(archive, lines[at + 1].data(), lines[at + 1].size(), 0);
        if (const zip_int64_t index = zip_file_add(archive, std::string(lines[at]).c_str(), part, 0); index >= 0) {
            zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_STORE, 0);
        } else {
            zip_source_free(part);
        }
    }
    require(zip_close(archive) == 0);
    std::string bytes;
    if (zip_stat_t whole; zip_source_stat(memory, &whole) == 0 && zip_source_open(memory) == 0) {
        bytes.resize(whole.size);
        zip_source_read(memory, bytes.data(), bytes.size());
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return bytes;
}

} // namespace

void tryInput(std::string_view bytes)
{
    tryWorkbook(packed(bytes), readWorkbook);
}

} // namespace onefold::fuzz
