#pragma once

namespace puri_driver {

// From puri_driver.cpp.
int next_input_byte();
void put_text(const char* text);
void put_number(double number);
void end_message();

// From puri_driver_call.cpp.
void run_case();

}  // namespace puri_driver
