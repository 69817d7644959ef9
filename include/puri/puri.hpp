// The whole of puri's library. It never prints or exits, bad arguments throw puri::Error, and indices count from 0.
#pragma once

#include <puri/error.hpp>
#include <puri/fraction.hpp>
#include <puri/mask.hpp>
#include <puri/rect.hpp>
#include <puri/square.hpp>
#include <puri/tree.hpp>
#include <puri/version.hpp>
