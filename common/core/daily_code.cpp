#include "common/core/daily_code.h"

namespace quartet {
namespace {

/// Crockford's, which has no two that look alike.
constexpr std::string_view digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int base = static_cast<int>(digits.size());
constexpr int length = 6;

/// As a number, every code leaves the same remainder by this prime. A wrong digit or a swap
/// changes the number by a product of factors that the prime does not divide, and so shows.
constexpr int prime = 1021;
constexpr int remainder = 555;

std::size_t valueOf(char typed) {
    const char capital =
        typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    if (capital == 'I' || capital == 'L') {
        return 1;
    }
    return capital == 'O' ? 0 : digits.find(capital);
}

} // namespace

std::string DailyCode::text() const {
    std::string code;
    int number = (dayNumber(day) * mostGames + game) * prime + remainder;
    for (int place = 0; place < length; ++place, number /= base) {
        code.insert(code.begin(), digits[static_cast<std::size_t>(number % base)]);
    }
    return code.substr(0, length / 2) + '-' + code.substr(length / 2);
}

DailyCode DailyCode::fromText(std::string_view text) {
    std::string typed(text);
    std::erase_if(typed, [](char character) { return character == ' ' || character == '-'; });
    if (typed.size() != length) {
        throw InvalidData(Phrase("Daily", "A code has six letters and digits."));
    }
    constexpr auto mistyped =
        Phrase("Daily", "That code has a mistake in it. Please check it again.");
    int number = 0;
    for (const char character : typed) {
        if (valueOf(character) == std::string_view::npos) {
            throw InvalidData(mistyped);
        }
        number = number * base + static_cast<int>(valueOf(character));
    }
    const Day day = std::chrono::sys_days(firstDay) + std::chrono::days(number / prime / mostGames);
    if (number % prime != remainder || day > lastDay) {
        throw InvalidData(mistyped);
    }
    return {number / prime % mostGames, day};
}

} // namespace quartet
