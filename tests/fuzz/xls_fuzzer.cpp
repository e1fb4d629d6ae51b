#include "core/io/xls/reader.h"
#include "tests/fuzz/workbook_fuzzing.h"

namespace onefold::fuzz {

void tryInput(std::string_view bytes)
{
    tryWorkbook(std::string(bytes), readOldWorkbook);
}

} // namespace onefold::fuzz
