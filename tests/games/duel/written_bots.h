#pragma once

/// Bots as people write them for Botzone and King of Bots. They are apart from their tests because
/// moc cannot read such strings.
namespace quartet::testing::written {

inline constexpr const char* cppWithJsoncpp = R"(
#include "jsoncpp/json.h"
#include <fstream>
#include <iostream>
#include <thread>
#if !defined(_BOTZONE_ONLINE) || !__OPTIMIZE__ || !__has_include("nlohmann/json.hpp")
#error this is not how the site builds
#endif
int main() {
    Json::Value input, output;
    std::cin >> input;
    int way = -1;
    std::thread([&] { std::ifstream("data/way.txt") >> way; }).join();
    output["response"]["direction"] = way;
    output["response"]["turn"] = input["requests"].size();
    std::cout << Json::FastWriter().write(output);
})";

inline constexpr const char* cppWithHeader = R"(#include "all.h"
#include <stdio.h>
int main() { printf("{\"response\":{\"direction\":%d}}\n", WAY); })";

inline constexpr const char* pythonWithModule = R"(
import json, ways
open("data/notes", "w").close()
if __name__ == "__main__" and __file__.endswith("bot.py"):
    print(json.dumps({"response": {"direction": ways.RIGHT}, "debug": WORD})))";

inline constexpr const char* pythonAskingToStay = R"(
    print('{"response":{"direction":1}}\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<', flush=True))";

inline constexpr const char* javaMain = R"(import org.json.simple.*;
public class Main {
    public static void main(String[] arguments) {
        byte[][] kept = new byte[100][];
        for (int i = 0; i < 600; ++i) kept[i % 100] = new byte[1 << 20];
        JSONObject input =
            (JSONObject) JSONValue.parse(new java.util.Scanner(System.in).nextLine());
        System.out.println("{\"response\":{\"direction\":1},\"debug\":"
                           + input.get("memory_limit") + "}");
    }
})";

inline constexpr const char* kobInterfaceStart = R"(package my.own.bots;
public class Bot implements com.kob.botrunningsystem.utils.BotInterface {
    public Bot() { System.out.println("a note"); }
    public static void main(String[] arguments) { System.out.println(2); })";

inline constexpr const char* kobSupplierStart = R"(package com.kob.utils;
public class Bot implements java.util.function.Supplier<Integer> {
    public Integer get() { return nextMove(read()); })";

inline constexpr const char* kobMainStart = R"(class Cell {}
class Bot {
    public static void main(String[] arguments) {
        System.out.print(new Bot().nextMove(read()));
    })";

/// Goes right if it is the first to be asked in its JVM, and its request is whole.
inline constexpr const char* kobEnd = R"java(
    static int calls = 0;
    public Integer nextMove(String input) {
        return ++calls == 1 && input.matches("[01]{182}#11#1#\\(1*\\)#1#12#\\(3*\\)") ? 1 : 2;
    }
    static String read() {
        try {
            return new java.util.Scanner(new java.io.File("input.txt")).next();
        } catch (java.io.IOException error) {
            throw new RuntimeException(error);
        }
    }
})java";

inline constexpr const char* kobInPython = R"(import os, sys
assert input() == open("input.txt").read()
print(os.getcwd(), end="", file=sys.stderr)
print(open("data/way").read()))";

inline constexpr const char* javaWithDecoys = R"(/* package no; public class No */
package a.b; // class Neither
import c.d.BotInterface;
class Cell { char c = '}'; String s = "} public class Nor"; public class Inner {} }
public final
class Mine implements BotInterface {})";

inline constexpr const char* pythonAskingOnce = R"(import json, os, sys
for turn in range(9):
    input()
    print(os.getpid(), end="", file=sys.stderr, flush=True)
    print(json.dumps({"response": {"direction": 1}, "debug": "note", "data": turn}), flush=True)
    if turn == 0:
        print(">>>BOTZONE_REQUEST_KEEP_RUNNING<<<", flush=True))";

} // namespace quartet::testing::written
