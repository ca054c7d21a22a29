#pragma once

#include <QByteArray>

namespace quartet::testing {

/// A Botzone match log, in which blue runs out of time on the second turn.
inline QByteArray sampleLog() {
    return R"({"initdata":{"height":3,"width":4,"obstacle":[{"x":2,"y":2}]},"log":[
{"output":{"command":"request"}},
{"0":{"response":{"direction":1,"mood":"calm"},"time":15,"debug":"depth\t9","data":"plan"},
 "1":{"response":{"direction":3},"verdict":"OK"}},
{"output":{"command":"request"}},
{"0":{"verdict":"TLE","time":1200},"1":{"response":{"direction":3},"verdict":"OK"}},
{"output":{"command":"finish","content":{"0":0,"1":2}}}]}
)";
}

} // namespace quartet::testing
