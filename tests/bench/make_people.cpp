#include "core/workflow/demo/people.h"
#include "core/workflow/files/output.h"

#include <iostream>

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2) {
        std::cerr << "Usage: make_people ROWS FOLDER [SEED]\nWrites records.csv and truth.csv.\n";
        return 2;
    }
    try {
        onefold::Progress progress;
        const std::uint64_t seed = arguments.size() > 2 ? std::stoull(arguments[2]) : 1;
        const onefold::PeopleList people = onefold::generatePeople(std::stoull(arguments[0]), seed, progress);
        onefold::writeTable(people.records, {arguments[1] + "/records.csv"}, progress);
        onefold::writeTable(people.truth, {arguments[1] + "/truth.csv"}, progress);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
