# Model-written, from spec.yaml.
format: 1
title: Education Data Platform
tools:
  list_school_attributes:
    description: Each school's level, kind of establishment, main or branch status and open school ID, in one year's education statistics
    params:
      crtrYr: &survey_year {label: Survey year, hint: YYYY}
      ctpvNm: &province_name {label: Province name, hint: "two-character name, e.g. ‘서울’, ‘경북’, ‘제주’"}
  list_school_headcounts:
    description: Overview of schools nationwide in one year, with each school's numbers of students, classes and teachers
    params:
      crtrYr: *survey_year
  list_class_statistics:
    description: Class counts by school in one year, with single-grade classes by grade and multi-grade classes by course
    params:
      crtrYr: *survey_year
      ctpvNm: *province_name
  list_pupil_statistics:
    description: Students by school in one year and one province, with counts by grade and gender, in special classes, entering, graduating, advancing and transferring in or out
    params:
      crtrYr: *survey_year
      ctpvNm: *province_name
  list_special_class_statistics:
    description: Counts of special classes and their students by school in one year, with the school's municipality
    params:
      trgtYr: *survey_year
      ctpvNm: *province_name
  list_school_registry:
    description: Nationwide school register including closed schools, with education statistics school code, NEIS school code, location and new or closed status
    params: {}
  list_school_locations:
    description: Latitude, longitude and address of schools nationwide, by education statistics school code
    params: {}
  list_university_tech_transfers:
    description: Technology transfer contract counts and income by university, in one year's university disclosures
    params:
      exmnYr: *survey_year
  list_university_patents:
    description: Counts of domestic and overseas patent applications and registrations by university, in one year's university disclosures
    params:
      exmnYr: *survey_year
