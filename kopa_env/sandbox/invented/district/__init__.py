"""District administration: Gyeonggi's registers (`gg`) and the services of the data.go.kr gateway (`datago`)."""
