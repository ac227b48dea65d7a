#pragma once

#include "core/tactics/winning_line.h"

// Each asks whether our move at `ply` carries out one motif. From that move on, the line wins.
namespace classmate {

std::optional<Motif> findFork(const WinningLine& line, std::size_t ply);
std::optional<Motif> findHangingPiece(const WinningLine& line, std::size_t ply);
std::optional<Motif> findTrappedPiece(const WinningLine& line, std::size_t ply);
std::optional<Motif> findPromotion(const WinningLine& line, std::size_t ply);

std::optional<Motif> findPin(const WinningLine& line, std::size_t ply);
std::optional<Motif> findRelativePin(const WinningLine& line, std::size_t ply);

std::optional<Motif> findSkewer(const WinningLine& line, std::size_t ply);
std::optional<Motif> findDiscoveredAttack(const WinningLine& line, std::size_t ply);
std::optional<Motif> findDoubleCheck(const WinningLine& line, std::size_t ply);

std::optional<Motif> findDeflection(const WinningLine& line, std::size_t ply);
std::optional<Motif> findAttraction(const WinningLine& line, std::size_t ply);
std::optional<Motif> findCapturingDefender(const WinningLine& line, std::size_t ply);

std::optional<Motif> findBackRankMate(const WinningLine& line, std::size_t ply);
std::optional<Motif> findSmotheredMate(const WinningLine& line, std::size_t ply);
std::optional<Motif> findMate(const WinningLine& line, std::size_t ply);

} // namespace classmate
