#include "common/core/daily_code.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet;
using namespace quartet::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string typed = bytesOf(data, size).toStdString();
    if (const auto code = unlessRefused([&] { return DailyCode::fromText(typed); })) {
        require(DailyCode::fromText(code->text()) == *code, "a code reads back the same");
        require(dayFromId(dayId(code->day)) == code->day, "a code names a day that has games");
    }
    return 0;
}
