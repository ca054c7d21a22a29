#pragma once

#include <chrono>
#include <string>

/// What the scripted bot needs of each system.
namespace quartet::testing {

/// Defined by the bot.
void perform(const std::string& script, const std::string& argument);

/// Performs the script in a new process, and returns its id.
int startChild(const std::string& script, const std::string& argument = {});
void waitForChild(int id);
/// Cuts the ties by which a process is usually ended along with its parent.
void breakAway();
int ownId();

/// Makes the standard streams pass bytes as they are, and returns whether this is a child.
bool setUp();
void crash();
std::chrono::milliseconds processorTime();
/// Reserves 4 GiB of address space, as a JVM does, and fills so much memory besides.
bool hold(std::size_t bytes);

} // namespace quartet::testing
