import {
  Autocomplete, Button, Checkbox, FormControl, FormControlLabel, FormHelperText, FormLabel, MenuItem, Radio,
  RadioGroup, Stack, TextField,
} from "@mui/material";
import { DatePicker, LocalizationProvider } from "@mui/x-date-pickers";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

const visuallyHidden = { clipPath: "inset(50%)", height: 1, width: 1, overflow: "hidden", position: "absolute" };

function Application() {
  const [country, setCountry] = useState(null);
  const [resume, setResume] = useState(null);
  const [tried, setTried] = useState(false);

  function submit(event) {
    event.preventDefault();
    setTried(true);
    const answers = new FormData(event.currentTarget);
    answers.set("country", country.value);
    if (resume) send(answers);
  }

  return (
    <Stack component="form" spacing={2} onSubmit={submit}>
      <TextField required name="first_name" label={Q.first_name.label} />
      <TextField required name="last_name" label={Q.last_name.label} />
      <TextField required name="email" type="email" label={Q.email.label} />
      <Autocomplete
        options={Q.country.options}
        value={country}
        onChange={(_, option) => setCountry(option)}
        renderInput={(params) => <TextField {...params} required label={Q.country.label} />}
      />
      <FormControl required>
        <FormLabel id="authorized-label">{Q.authorized.label}</FormLabel>
        <RadioGroup row name="authorized" aria-labelledby="authorized-label">
          {Q.authorized.options.map((option) => (
            <FormControlLabel key={option.value} {...option} control={<Radio required />} />
          ))}
        </RadioGroup>
      </FormControl>
      <TextField select required name="sponsorship" label={Q.sponsorship.label} defaultValue="">
        {Q.sponsorship.options.map(({ value, label }) => <MenuItem key={value} value={value}>{label}</MenuItem>)}
      </TextField>
      <DatePicker name="start" label={Q.start.label} slotProps={{ textField: { required: true } }} />
      <FormControl error={tried && !resume}>
        <Button component="label" role={undefined} variant="outlined" tabIndex={-1}>
          Upload resume *
          <input type="file" name="resume" style={visuallyHidden} onChange={(e) => setResume(e.target.files[0])} />
        </Button>
        <FormHelperText>{resume?.name ?? (tried && "A resume is required.")}</FormHelperText>
      </FormControl>
      <FormControlLabel required name="consent" label={Q.consent.label} control={<Checkbox />} />
      <Button type="submit" variant="contained">Submit application</Button>
    </Stack>
  );
}

createRoot(root).render(<LocalizationProvider dateAdapter={AdapterDayjs}><Application /></LocalizationProvider>);
