package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
)

// maxJobs is far above any machine's cores. Each job holds memory of its own.
const maxJobs = 1024

// addJobs declares -j.
func addJobs(cmd *cobra.Command, jobs *int) {
	cmd.Flags().VarP((*jobsFlag)(jobs), "jobs", "j", "work on `N` cores (default: all)")
}

type jobsFlag int

func (j *jobsFlag) String() string { return strconv.Itoa(int(*j)) }
func (j *jobsFlag) Type() string   { return "int" }

func (j *jobsFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > maxJobs {
		return errors.New("it takes a number of cores, up to " + strconv.Itoa(maxJobs))
	}
	*j = jobsFlag(n)
	return nil
}
