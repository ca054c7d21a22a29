#pragma once

#include <QProcess>

/// Starting a program so that it can be ended together with whatever it starts in turn. How far
/// that reaches depends on the system, and each has a source file of its own.
namespace quartet::duel::processTree {

/// The thread that calls this must outlive the process.
void start(QProcess& process, const QString& program, const QStringList& arguments);

/// Returns once the process has ended.
void end(QProcess& process);

} // namespace quartet::duel::processTree
