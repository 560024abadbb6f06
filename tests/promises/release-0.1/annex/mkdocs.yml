# The settings that the course cannot have at the same time as its own.
site_name: An annex
use_directory_urls: false
theme: {name: material, font: false}
plugins:
  - riddlebook:
      maths: false
      offline: false
      time_limit: 90.5
