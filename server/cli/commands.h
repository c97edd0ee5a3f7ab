/* commands.h: the subcommands. Each takes its own name as argv[0], and returns the exit status. */
#pragma once

/* Beside EXIT_SUCCESS and EXIT_FAILURE: the command line, or a setting, makes no sense. */
enum { EXIT_USAGE = 2 };

int account_command(int argc, char **argv);
int backup_command(int argc, char **argv);
int doctor_command(int argc, char **argv);
int restore_command(int argc, char **argv);
int check_command(int argc, char **argv);
int translate_command(int argc, char **argv);
int schema_command(int argc, char **argv);
int invite_command(int argc, char **argv);
int ledger_command(int argc, char **argv);
int map_command(int argc, char **argv);
int map_import_command(int argc, char **argv);
int pack_command(int argc, char **argv);
int pack_export_command(int argc, char **argv);
int pack_new_command(int argc, char **argv);
int registration_command(int argc, char **argv);
int routes_command(int argc, char **argv);
int sprite_command(int argc, char **argv);
int serve_command(int argc, char **argv);
