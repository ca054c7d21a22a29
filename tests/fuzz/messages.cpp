#include "common/core/session.h"
#include "common/net/message.h"
#include "games/catalogue.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet;
using namespace quartet::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::optional<net::Message> message = net::decode(bytesOf(data, size));
    if (!message) {
        return 0;
    }
    require(net::decode(net::encode(*message)) == message, "a message reads back the same");
    if (const auto* start = std::get_if<net::Start>(&*message)) {
        unlessRefused(
            [&] { return Session(rulesOf(start->setup.category.game), start->setup).seats(); });
    }
    return 0;
}
