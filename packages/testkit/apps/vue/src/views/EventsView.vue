<script setup>
import InfoCard from '../components/InfoCard.vue';
import { events } from '../data.js';
</script>

<template>
  <h1>Coming up</h1>
  <InfoCard title="This week">
    <table class="events">
      <thead>
        <tr>
          <th>Day</th>
          <th>Event</th>
          <th>Places</th>
          <th>Fee</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="event in events" :key="event.title">
          <td>{{ event.day }}</td>
          <td>{{ event.title }}</td>
          <td>{{ event.places }}</td>
          <td class="price">${{ event.fee }}</td>
        </tr>
      </tbody>
    </table>
  </InfoCard>
</template>

<style scoped>
.events {
  width: 100%;
  border-collapse: collapse;
  text-align: left;
}

th {
  color: var(--muted);
  font-size: 13px;
}

td {
  padding: 8px 2px;
  border-top: 1px solid var(--line);
}
</style>
