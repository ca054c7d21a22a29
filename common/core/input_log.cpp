#include "common/core/input_log.h"

#include "common/core/checksum.h"
#include "common/core/parse_number.h"

#include <algorithm>
#include <utility>

namespace quartet {
namespace {

[[noreturn]] void rejectWord(std::string_view word) {
    throw InvalidData(Phrase("Replay", "'%1' is not a valid input"), word.substr(0, 40));
}

/// Removes the text up to and including the first separator, and returns what came before it.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), head.size() + 1));
    return head;
}

std::string changeText(const Input& from, const Input& to) {
    std::size_t used = to.channels.size();
    while (used > 1 && from.channels.at(used - 1) == to.channels.at(used - 1)) {
        --used;
    }
    std::string text;
    for (std::size_t channel = 0; channel < used; ++channel) {
        text += channel == 0 ? "" : ",";
        text += std::to_string(to.channels.at(channel) - from.channels.at(channel));
    }
    return text;
}

Input applyChanges(Input input, std::string_view changes, std::string_view word) {
    if (changes.empty()) {
        rejectWord(word);
    }
    for (std::int16_t& channel : input.channels) {
        if (changes.empty()) {
            break;
        }
        const auto change = parseNumber<int>(takeUntil(changes, ','));
        if (!change || !std::in_range<std::int16_t>(std::int64_t{channel} + *change)) {
            rejectWord(word);
        }
        channel = static_cast<std::int16_t>(channel + *change);
    }
    if (!changes.empty()) {
        rejectWord(word);
    }
    return input;
}

} // namespace

InputLog InputLog::fromText(std::string_view text) {
    InputLog log;
    Input input;
    while (!text.empty()) {
        const std::string_view word = takeUntil(text, ' ');
        if (word.empty()) {
            continue;
        }
        std::string_view count = word;
        input = applyChanges(input, takeUntil(count, '*'), word);
        const std::int64_t steps = word.find('*') == std::string_view::npos
                                       ? 1
                                       : parseNumber<std::int64_t>(count).value_or(0);
        if (steps < 1) {
            rejectWord(word);
        }
        if (steps > maxSteps - log.steps()) {
            throw InvalidData(Phrase("Replay", "the game is longer than the limit of %1 steps"),
                              maxSteps);
        }
        log.append(input, static_cast<int>(steps));
    }
    return log;
}

void InputLog::append(const Input& input, int steps) {
    if (runs_.empty() || runs_.back().input != input) {
        runs_.push_back({input, 0});
    }
    runs_.back().steps += steps;
    steps_ += steps;
}

std::string InputLog::toText(int firstStep) const {
    std::string text;
    Input previous;
    int end = 0;
    for (const Run& run : runs_) {
        end += run.steps;
        const int steps = std::min(run.steps, end - firstStep);
        if (steps > 0) {
            // The earlier text may already hold the start of this run.
            text += changeText(steps < run.steps ? run.input : previous, run.input);
            text += steps > 1 ? '*' + std::to_string(steps) + ' ' : " ";
        }
        previous = run.input;
    }
    return text;
}

std::uint64_t InputLog::digest(int steps) const {
    Checksum sum;
    for (auto run = runs_.begin(); run != runs_.end() && steps > 0; ++run) {
        for (const int channel : run->input.channels) {
            sum.add(channel);
        }
        sum.add(std::min(run->steps, steps));
        steps -= run->steps;
    }
    return sum.value();
}

} // namespace quartet
